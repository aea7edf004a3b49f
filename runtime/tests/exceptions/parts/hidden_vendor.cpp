#include <stdexcept>

extern "C" void vendor_fails() { throw std::runtime_error("from the vendor"); }
