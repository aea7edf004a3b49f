// The notifications that the system library itself posts.
#ifndef __NOTIFY_KEYS_H__
#define __NOTIFY_KEYS_H__

/// asl_search has a new message to find.
#define kNotifyASLDBUpdate "com.apple.system.logger.message"

#endif
