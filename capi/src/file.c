// The system's calls for file.rs. Each gives -1 on failure, and leaves the code in errno, or on
// Windows in GetLastError.
#define _FILE_OFFSET_BITS 64
#include <stddef.h>
#include <stdint.h>

#ifdef _WIN32
#include <windows.h>

intptr_t nirpack_file_open(const char *path) {
    wchar_t wide[32768];
    if (!MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, path, -1, wide, 32768))
        return -1;
    DWORD sharing = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
    return (intptr_t)CreateFileW(wide, GENERIC_READ, sharing, NULL, OPEN_EXISTING, 0, NULL);
}

int64_t nirpack_file_size(intptr_t file) {
    LARGE_INTEGER size;
    int is_regular = GetFileType((HANDLE)file) == FILE_TYPE_DISK;
    return is_regular && GetFileSizeEx((HANDLE)file, &size) ? size.QuadPart : -1;
}

intptr_t nirpack_file_read(intptr_t file, uint64_t offset, void *bytes, size_t size) {
    OVERLAPPED place = {.Offset = (DWORD)offset, .OffsetHigh = (DWORD)(offset >> 32)};
    DWORD count;
    if (ReadFile((HANDLE)file, bytes, (DWORD)min(size, 1 << 30), &count, &place))
        return count;
    return GetLastError() == ERROR_HANDLE_EOF ? 0 : -1;
}

void nirpack_file_close(intptr_t file) { CloseHandle((HANDLE)file); }

#else
#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

// Without O_NONBLOCK, opening a FIFO would wait for its other end.
intptr_t nirpack_file_open(const char *path) {
    return open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
}

int64_t nirpack_file_size(intptr_t file) {
    struct stat found;
    return fstat((int)file, &found) == 0 && S_ISREG(found.st_mode) ? found.st_size : -1;
}

intptr_t nirpack_file_read(intptr_t file, uint64_t offset, void *bytes, size_t size) {
    ssize_t count;
    do
        count = pread((int)file, bytes, size, (off_t)offset);
    while (count < 0 && errno == EINTR);
    return count;
}

void nirpack_file_close(intptr_t file) { close((int)file); }
#endif
