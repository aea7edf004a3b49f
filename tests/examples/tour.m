// The tour says what it should.
// FLAGS: -fobjc-arc -I%root
// OUTPUT: 1. A category overrides a method, and replaces nothing
// OUTPUT:    [person greeting]: Hello from the category
// OUTPUT:    in the method list: Hello from the category
// OUTPUT:    in the method list: Hello from the class
// OUTPUT:
// OUTPUT: 2. A category's property lives in an associated object
// OUTPUT:    person.pet is a Pet
// OUTPUT:    a Person is still 8 bytes
// OUTPUT:    the person goes out of scope
// OUTPUT:    the pet is deallocated
// OUTPUT:
// OUTPUT: 3. Instance variables can be added only until a class is registered
// OUTPUT:    added before: yes, and a Robot is 16 bytes
// OUTPUT:    added after: no, and a Robot is 16 bytes
// OUTPUT:
// OUTPUT: 4. A class method is an instance method of the metaclass
// OUTPUT:    [Person species]: Homo sapiens
// OUTPUT:    found in the class: no
// OUTPUT:    found in the metaclass: yes
// OUTPUT:    class_getClassMethod gives that one: yes
// OUTPUT:
// OUTPUT: 5. A class is realized on first use
// OUTPUT:    before: Student is unrealized, and Person's first subclass is nil
// OUTPUT:    [[Student new] greeting]: Hello from the category
// OUTPUT:    after: Student is realized, and Person's first subclass is Student

#import "examples/tour.m" // NOLINT(bugprone-suspicious-include)
