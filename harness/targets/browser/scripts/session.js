// Puts back the session storage of a login, which Playwright's saved state leaves out.

// deno-lint-ignore no-unused-vars
function restoreSession(stored) {
  for (const [name, value] of Object.entries(stored[location.origin] ?? {})) {
    if (sessionStorage.getItem(name) === null) sessionStorage.setItem(name, value);
  }
}
