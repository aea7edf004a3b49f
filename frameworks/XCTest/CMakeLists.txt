graft_add_framework(XCTest)
graft_add_tool(xctest XCTest main.c)
