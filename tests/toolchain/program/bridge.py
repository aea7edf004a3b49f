"""A language bridge: opens the one library, uses NSObject, then runs the program as a plug-in."""

import sys
from ctypes import CDLL, c_char_p, c_void_p

objc = CDLL(sys.argv[1])
objc.objc_getClass.restype = objc.sel_registerName.restype = objc.objc_msgSend.restype = c_void_p
objc.objc_msgSend.argtypes = [c_void_p, c_void_p]
objc.object_getClassName.restype = c_char_p
objc.object_getClassName.argtypes = [c_void_p]


def send(receiver, selector):
    return objc.objc_msgSend(receiver, objc.sel_registerName(selector))


instance = send(objc.objc_getClass(b"NSObject"), b"new")
assert objc.object_getClassName(instance) == b"NSObject"
assert send(instance, b"retainCount") == 1

assert CDLL("./plugin.so").run_shapes() == 0

# The plug-in's category reaches an object that is older than it.
assert send(instance, b"legs") & 0xFFFFFFFF == 4
send(instance, b"release")
