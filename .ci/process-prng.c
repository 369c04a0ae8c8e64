// Stands in for bcryptprimitives.dll, where Wine 8 lacks the function that Rust gets random bytes from.
#include <windows.h>
#include <ntsecapi.h>

__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE bytes, SIZE_T size) {
    return RtlGenRandom(bytes, (ULONG)size);
}
