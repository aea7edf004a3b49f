// Declared properties, compiled and added, and their attributes one by one.
// FLAGS: -fobjc-weak

#import "classes.h"

@interface Base : NSObject
@property (nonatomic, copy, getter=title, setter=rename:) NSObject *name;
@property (weak) id delegate;
@property (class, readonly) int population;
@end

@implementation Base
@dynamic delegate, population;
@end

EMPTY_CLASS(Heir, Base)

static const char *attributes_of(Class cls, const char *name)
{
    return property_getAttributes(class_getProperty(cls, name));
}

static void check_split(objc_property_t property, const char *expected)
{
    unsigned count = 99;
    objc_property_attribute_t *list = property_copyAttributeList(property, &count);
    CHECK(count ? list[count].name == NULL : list == NULL);
    for (unsigned i = 0; i < count; i++)
        note("%s=%s", list[i].name, list[i].value);
    free(list);
    CHECK_NOTES(expected);
}

static void compiled(Class base, Class heir)
{
    objc_property_t name = class_getProperty(heir, "name");
    CHECK_STRING(property_getName(name), "name");
    CHECK_STRING(property_getAttributes(name), "T@\"NSObject\",C,N,Gtitle,Srename:,V_name");
    check_split(name, "T=@\"NSObject\" C= N= G=title S=rename: V=_name");
    CHECK_COPY(property_copyAttributeValue(name, "V"), "_name");
    CHECK_COPY(property_copyAttributeValue(name, "N"), "");
    CHECK_COPY(property_copyAttributeValue(name, "W"), NULL);
    CHECK_STRING(attributes_of(base, "delegate"), "T@,W,D");

    CHECK_LIST(class_copyPropertyList(base, &count), property_getName, "name delegate");
    CHECK_LIST(class_copyPropertyList(heir, &count), property_getName, "");
    CHECK(!class_getProperty(base, "population"));
    CHECK_STRING(attributes_of(metaclass_of(heir), "population"), "Ti,R,D");
}

static void added(Class cls)
{
    char name[] = "added", value[] = "{pair=a,b}";
    objc_property_attribute_t list[] = {{"T", value}, {"N", ""}, {"R", NULL}, {"long", "er"}};
    CHECK(class_addProperty(cls, name, list, 4));
    name[0] = value[0] = '?';
    objc_property_t property = class_getProperty(cls, "added");
    CHECK_STRING(property_getAttributes(property), "T{pair=a,b},N,\"long\"er");
    check_split(property, "T={pair=a b=} N= long=er");
    CHECK_COPY(property_copyAttributeValue(property, "long"), "er");
    CHECK_COPY(property_copyAttributeValue(property, "l"), NULL);
    CHECK(![cls instancesRespondToSelector:@selector(added)]);

    CHECK(!class_addProperty(cls, "added", list, 1));
    class_replaceProperty(cls, "added", (objc_property_attribute_t[]){{"T", "i,,,"}}, 1);
    check_split(class_getProperty(cls, "added"), "T=i");
    class_replaceProperty(cls, "bare", NULL, 0);
    CHECK_STRING(attributes_of(cls, "bare"), "");
    check_split(class_getProperty(cls, "bare"), "");
    CHECK_LIST(class_copyPropertyList(cls, &count), property_getName, "bare added");
}

static void inherited(Class base, Class heir)
{
    objc_property_attribute_t list[] = {{"T", "q"}};
    CHECK(!class_addProperty(heir, "delegate", list, 1));
    class_replaceProperty(heir, "delegate", list, 1);
    CHECK_STRING(attributes_of(heir, "delegate"), "Tq");
    CHECK_STRING(attributes_of(base, "delegate"), "T@,W,D");

    class_replaceProperty(base, "name", list, 1);
    CHECK_STRING(attributes_of(heir, "name"), "Tq");
    CHECK_LIST(class_copyPropertyList(base, &count), property_getName, "name delegate");
}

int main(void)
{
    compiled([Base class], [Heir class]);
    added([Heir class]);
    inherited([Base class], [Heir class]);
}
