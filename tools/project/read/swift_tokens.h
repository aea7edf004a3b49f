// The tokens of a Package.swift, without the branches of #if that a Mac would pass over.

#import "support/text.h"

typedef enum { TokenEnd, TokenName, TokenNumber, TokenString, TokenSymbol } TokenKind;

@interface Token : NSObject
@property TokenKind kind;
@property NSString *text;
// Of a string: its text, with the names that it interpolates at the odd indexes.
@property Strings *pieces;
@property unsigned line;
@property bool startsLine;
@end

// Ends with a TokenEnd. `file` is for messages.
NSArray<Token *> *tokenize_swift(NSString *text, NSString *file);
