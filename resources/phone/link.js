// The socket to the app, which opens itself again until the app says to stop. ui/phones/wire.py has the messages.

const RETRY_MS = [200, 500, 1000, 2000];
const PATIENCE_MS = 5000;

// A browser may refuse storage. The history's state at least lasts through a reload.
function keptToken() {
  try {
    return history.state?.token ?? localStorage.getItem("token");
  } catch {
    return null;
  }
}

function keep(token) {
  history.replaceState({ token }, "", `/${token}/`);
  try {
    localStorage.setItem("token", token);
  } catch {
    // See keptToken.
  }
}

// Returns a function that sends a message, and says whether it could.
export function connect({ heard, lost }) {
  let socket = null;
  let failures = 0;
  let timer;
  let ended = false;

  function drop() {
    clearTimeout(timer);
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
    socket = null;
  }

  function retry() {
    drop();
    lost();
    timer = setTimeout(open, RETRY_MS[Math.min(failures++, RETRY_MS.length - 1)]);
  }

  function receive(event) {
    const message = JSON.parse(event.data);
    clearTimeout(timer);
    if (message.token) keep(message.token);
    if (message.seats || message.seat) failures = 0;
    ended = Boolean(message.removed || message.replaced);
    if (ended) drop();
    heard(message);
  }

  function open() {
    if (ended) return;
    drop();
    socket = new WebSocket(`ws://${location.host}${location.pathname}socket`);
    socket.onopen = () => socket.send(JSON.stringify({ hello: keptToken() }));
    socket.onmessage = receive;
    socket.onclose = retry;
    timer = setTimeout(retry, PATIENCE_MS);
  }

  // After a locked screen or a change of network, a socket can be dead and still look open.
  document.addEventListener("visibilitychange", () => document.hidden || open());
  addEventListener("online", open);
  addEventListener("offline", () => ended || retry());
  open();

  return (message) => {
    const ready = socket?.readyState === WebSocket.OPEN;
    if (ready) socket.send(JSON.stringify(message));
    return ready;
  };
}
