#include "rules/basics/fault.hpp"

// clang 19 can emit this class's virtual table without its what(), which then fails to link.
template class tl::bad_expected_access<hopscope::Fault>;
