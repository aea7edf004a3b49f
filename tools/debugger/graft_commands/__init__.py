"""The parts of graft_debugger.py."""
