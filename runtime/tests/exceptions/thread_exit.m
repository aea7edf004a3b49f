// Thread exit and cancellation, in a program without C++.

#import "parts/thread_exit.h"

int main(void) { check_thread_exit(); }
