// The header is C++ too, and its functions link with their C names.
#include <nirpack.h>

int main() { return nirpack_decoder_new(nullptr) == NIRPACK_ERROR_NULL ? 0 : 1; }
