// The system's calls for file.rs. Each gives -1 on failure, and leaves the code in errno, or on
// Windows in GetLastError.
#define _FILE_OFFSET_BITS 64
#include <stddef.h>
#include <stdint.h>

#ifdef _WIN32
#include <string.h>
#include <windows.h>

enum { MOST_UNITS = 32768, PREFIX_UNITS = 8 };

// For a path in UTF-16, as it was given and in full.
const size_t nirpack_file_room = 2 * MOST_UNITS + PREFIX_UNITS;

// Windows takes MAX_PATH units or more only in a full path that starts with `\\?\`. That turns
// `C:\a` into `\\?\C:\a`, `\\server\a` into `\\?\UNC\server\a`, and `\\.\a` into `\\?\a`.
static const wchar_t *with_prefix(wchar_t *full) {
    if (full[0] != L'\\')
        return memcpy(full - 4, L"\\\\?\\", 4 * sizeof *full);
    if ((full[2] != L'.' && full[2] != L'?') || full[3] != L'\\')
        return memcpy(full - 6, L"\\\\?\\UNC", 7 * sizeof *full);
    full[2] = L'?';
    return full;
}

intptr_t nirpack_file_open(const char *path, uint16_t *room) {
    wchar_t *given = (wchar_t *)room, *full = given + MOST_UNITS + PREFIX_UNITS;
    if (!MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, path, -1, given, MOST_UNITS))
        return -1;
    // After a failure, or with too little room, CreateFileW says what is wrong with the path.
    DWORD length = GetFullPathNameW(given, MOST_UNITS, full, NULL);
    const wchar_t *wide = length >= MAX_PATH && length < MOST_UNITS ? with_prefix(full) : given;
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

const size_t nirpack_file_room = 0;

// Without O_NONBLOCK, opening a FIFO would wait for its other end.
intptr_t nirpack_file_open(const char *path, uint16_t *room) {
    (void)room;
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
