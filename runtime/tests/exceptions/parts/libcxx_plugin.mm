// FLAGS: -std=c++17 -stdlib=libc++

#import "objcxx_plugin.mm"
