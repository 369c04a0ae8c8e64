// Storage for each thread, which Rust has only with its standard library. It needs no header, so
// the loader builds without a platform's SDK.

#ifdef _MSC_VER
#define _Thread_local __declspec(thread)
#endif

static _Thread_local char message[1024]; // MESSAGE_BYTES in thread.rs
static _Thread_local int os_error;

char *nirpack_thread_message(void) { return message; }
int *nirpack_thread_os_error(void) { return &os_error; }
