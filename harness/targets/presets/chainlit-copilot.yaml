detect: "#chainlit-copilot"
launcher: "#chainlit-copilot-button[aria-expanded=false]"
# The widget keeps its thread in the site's storage, so each case gets a new context.
reset: null
preset: chainlit
