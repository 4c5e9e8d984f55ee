// What Python calls to use a chat's own controls.

export const controlCalls = {};
