// Only errors are kept as evidence. Any other entry would still be sent to Playwright with its
// stack, and what it logs would be kept in memory for as long as the page lives.

for (const level of ["debug", "info", "log", "trace", "warn"]) console[level] = () => {};
