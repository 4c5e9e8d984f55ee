// Puts back the session storage of a login, which Playwright's saved state leaves out.

/** @param {Record<string, Record<string, string>>} stored The entries of each origin. */
// deno-lint-ignore no-unused-vars
function restoreSession(stored) {
  for (const [name, value] of Object.entries(stored[location.origin] ?? {})) {
    if (sessionStorage.getItem(name) === null) sessionStorage.setItem(name, value);
  }
}
