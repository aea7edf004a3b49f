// A formatter keeps what was set on it in a dictionary, `_settings`, by the names of the
// properties. It opens ICU's formatter from them when it needs one, and closes it at any change.
// That makes copying and archiving the dictionary's business, and the order of settings no matter.

#import <Foundation/NSCoder.h>
#import <Foundation/NSDictionary.h>
#import <Foundation/NSValue.h>

// The class has -settingForKey: and -setSetting:forKey:.
#define OBJECT_SETTING(type, name, Name, otherwise) \
    -(type)name { return [self settingForKey:@ #name] ?: (otherwise); } \
    -(void)set##Name : (type)value { [self setSetting:value forKey:@ #name]; }

#define NUMBER_SETTING(type, getter, name, Name, otherwise) \
    -(type)getter \
    { \
        NSNumber *value = [self settingForKey:@ #name]; \
        return value ? (type)value.integerValue : (type)(otherwise); \
    } \
    -(void)set##Name : (type)value { [self setSetting:@(value) forKey:@ #name]; }

#define SETTINGS_STORAGE(close) \
    -(id)settingForKey : (NSString *)key \
    { \
        @synchronized(self) { \
            return [[_settings[key] retain] autorelease]; \
        } \
    } \
    -(void)setSetting : (id)value forKey : (NSString *)key \
    { \
        @synchronized(self) { \
            if (_settings[key] == value || [_settings[key] isEqual:value]) \
                return; \
            _settings = _settings ?: [NSMutableDictionary new]; \
            BOOL copies = [value respondsToSelector:@selector(copyWithZone:)]; \
            _settings[key] = copies ? [[value copy] autorelease] : value; \
            close(self); \
        } \
    } \
    -(id)copyWithZone : (NSZone *)zone \
    { \
        __typeof__(self) copy = [self.class new]; \
        @synchronized(self) { \
            [copy->_settings release]; \
            copy->_settings = [_settings mutableCopy]; \
        } \
        close(copy); \
        return copy; \
    } \
    -(void)dealloc \
    { \
        close(self); \
        [_settings release]; \
        [super dealloc]; \
    }

// For a formatter that keeps nothing of ICU's open, and has only the keyed form of archive.
#define PLAIN_SETTINGS_STORAGE \
    SETTINGS_STORAGE((void)) \
    -(void)encodeWithCoder : (NSCoder *)coder \
    { \
        if (coder.allowsKeyedCoding) \
            [coder encodeObject:_settings forKey:@"NS.settings"]; \
    } \
    -(instancetype)initWithCoder : (NSCoder *)coder \
    { \
        self = [self init]; \
        if (coder.allowsKeyedCoding) \
            _settings = [[coder decodeObjectForKey:@"NS.settings"] mutableCopy]; \
        return self; \
    }
