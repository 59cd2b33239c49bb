// Go needs ProcessPrng from bcryptprimitives.dll, which Wine 8 lacks. Only check.sh uses this.
#include <windows.h>
#include <ntsecapi.h>

__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE data, SIZE_T size) { return RtlGenRandom(data, size); }
