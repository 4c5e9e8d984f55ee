// Breaking a page's connections on purpose. Only the page of a case with a `fault` gets this script.
//
// Playwright can fail a request before it starts, and Python does that. It cannot break a socket
// or a stream that is open, so that is done here, with the events that the browser would send.

import { fault } from "./fault.js";
import { breakFetch, breakXhr } from "./requests.js";
import { breakEventSource, breakWebSocket } from "./streams.js";

breakFetch();
breakXhr();
breakEventSource();
breakWebSocket();
Object.defineProperty(window, "__chatHarnessFault", { value: fault });
