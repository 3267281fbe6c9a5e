// A made-up tracker: a stick figure that waves, in metres, flat and with y up.
// docs/reference/tracking.md has the protocol.
//   node examples/socket-tracker.js [PORT]
import { WebSocketServer } from 'ws';

const FRAMES_PER_SECOND = 30;

/** Name, parent, length, and degrees anticlockwise from the right when relaxed. */
const BONES = [
  ['hips', null, 0, 0],
  ['neck', 'hips', 0.5, 90],
  ['head', 'neck', 0.2, 90],
  ['leftElbow', 'neck', 0.3, 240],
  ['leftWrist', 'leftElbow', 0.3, 250],
  ['rightElbow', 'neck', 0.3, -60],
  ['rightWrist', 'rightElbow', 0.3, -70],
  ['leftKnee', 'hips', 0.4, 255],
  ['leftAnkle', 'leftKnee', 0.4, 270],
  ['rightKnee', 'hips', 0.4, -75],
  ['rightAnkle', 'rightKnee', 0.4, -90],
];

function positionsWith(headings) {
  const points = new Map([[null, [0, 0]]]);
  for (const [name, parent, length, relaxed] of BONES) {
    const [x, y] = points.get(parent);
    const radians = ((headings[name] ?? relaxed) * Math.PI) / 180;
    points.set(name, [x + length * Math.cos(radians), y + length * Math.sin(radians)]);
  }
  return BONES.map(([name]) => points.get(name));
}

const relaxed = positionsWith({});
const description = { yUp: true, joints: BONES.map(([name, parent], i) => ({ name, parent, position: relaxed[i] })) };

function frameAt(seconds) {
  const swing = Math.sin(2 * Math.PI * seconds);
  const headings = { head: 90 + 6 * swing, rightElbow: 15 + 10 * swing, rightWrist: 65 + 35 * swing };
  return { seconds, positions: positionsWith(headings) };
}

const server = new WebSocketServer({ host: '127.0.0.1', port: Number(process.argv[2] ?? 8765) });
server.on('listening', () => console.log(`Waving at ws://127.0.0.1:${server.address().port}`));
server.on('connection', (socket) => {
  const send = (message) => socket.send(JSON.stringify(message));
  send(description);
  const timer = setInterval(() => send(frameAt(performance.now() / 1000)), 1000 / FRAMES_PER_SECOND);
  socket.on('close', () => clearInterval(timer));
  socket.on('error', ({ message }) => console.error(message));
});
