// What the page and its tracker hold once the garbage is collected, by Chromium's own count.
import { snapshotBytes } from '../browser/harness/heap-snapshot.js';

const GROUP = 'census';

/** Gives a function, as text, all live objects of a class, and resolves to its result. */
async function withAll(session, type, work) {
  const { result } = await session.send('Runtime.evaluate', { expression: `${type}.prototype`, objectGroup: GROUP });
  const query = { prototypeObjectId: result.objectId, objectGroup: GROUP };
  const { objects } = await session.send('Runtime.queryObjects', query);
  const answer = await session.send('Runtime.callFunctionOn', {
    objectId: objects.objectId,
    // The prototypes of its subclasses are found too.
    functionDeclaration: `function () { return (${work})(this.filter((one) => !Object.hasOwn(one, 'constructor'))) }`,
    returnByValue: true,
  });
  await session.send('Runtime.releaseObjectGroup', { objectGroup: GROUP });
  if (answer.exceptionDetails) throw new Error(answer.result.description);
  return answer.result.value;
}

/** It lies outside both V8's heap and its count of typed arrays. */
const wasmOf = (session) =>
  withAll(session, 'WebAssembly.Memory', 'all => all.reduce((sum, { buffer }) => sum + buffer.byteLength, 0)');

/** With the bytes of typed arrays, which lie beside V8's heap and are most of a creature. */
async function heapOf(session) {
  // The second sweep takes what the first one's finalizers let go of.
  for (const _ of [1, 2]) await session.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize = 0 } = await session.send('Runtime.getHeapUsage');
  return usedSize + backingStorageSize;
}

/** Playwright has no session for a worker, so its messages go through the page's. */
async function sessionOfTracker(session) {
  const { targetInfos } = await session.send('Target.getTargets');
  const target = targetInfos.find(({ type, url }) => type === 'worker' && url.includes('/tracker/'));
  if (!target) throw new Error('The tracker is not running');
  const { sessionId } = await session.send('Target.attachToTarget', { targetId: target.targetId, flatten: false });
  let lastId = 0;
  return {
    detach: () => session.send('Target.detachFromTarget', { sessionId }),
    send: (method, params) =>
      new Promise((resolve, reject) => {
        const id = ++lastId;
        session.on('Target.receivedMessageFromTarget', function hear(event) {
          const message = JSON.parse(event.message);
          if (event.sessionId !== sessionId || message.id !== id) return;
          session.off('Target.receivedMessageFromTarget', hear);
          if (message.error) reject(new Error(message.error.message));
          else resolve(message.result);
        });
        const message = JSON.stringify({ id, method, params });
        session.send('Target.sendMessageToTarget', { sessionId, message }).catch(reject);
      }),
  };
}

async function memoryOfTracker(session) {
  const tracker = await sessionOfTracker(session);
  await tracker.send('HeapProfiler.collectGarbage');
  const { usedSize } = await tracker.send('Runtime.getHeapUsage');
  // To query a worker's objects crashes the page.
  const { result } = await tracker.send('Runtime.evaluate', { expression: 'wasmBytes()' });
  if (!(result.value > 0)) throw new Error("The tracker's WebAssembly memory was not counted");
  await tracker.detach();
  return usedSize + result.value;
}

export async function takeCensus(page, session, { tracker }) {
  const counts = await page.evaluate('soak.standStill()');
  let sounds = 0;
  // A voice keeps its last note until its next, so a note that has ended is left to the heap's count.
  for (const type of ['BaseAudioContext', 'AudioNode', 'AudioBuffer'])
    sounds += await withAll(session, type, 'all => all.filter((one) => !soak.hasEnded(one)).length');
  const wasm = await wasmOf(session);
  const heap = wasm + (await heapOf(session));
  const data = heap - (await snapshotBytes(session)).code;
  const { nodes } = await session.send('Memory.getDOMCounters');
  const census = {
    ...counts,
    sounds,
    heap,
    data,
    wasm,
    nodes,
    ...(tracker && { tracker: await memoryOfTracker(session) }),
  };
  await page.evaluate('soak.goOn()');
  return census;
}
