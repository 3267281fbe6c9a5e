// A static server for one machine. sirv sends the files, and this decides which it may send.
import { once } from 'node:events';
import { accessSync, constants, realpathSync, statSync } from 'node:fs';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { extname, join, sep } from 'node:path';
import sirv from 'sirv';

type Handler = (request: IncomingMessage, response: ServerResponse, next: () => void) => void;

/** Whether a path names a file that can be read, and lies in the folder once links are followed. */
function isInside(folder: string, path: string): boolean {
  try {
    const file = realpathSync(join(folder, path));
    accessSync(file, constants.R_OK);
    return file.startsWith(realpathSync(folder) + sep) && statSync(file).isFile();
  } catch {
    return false;
  }
}

/** Undefined for a broken address, and for one with `..` or a hidden name in it. */
function pathOf({ url = '' }: IncomingMessage): string | undefined {
  try {
    const path = decodeURI(url.split('?')[0]);
    return /^(?!\/)|\/[./]|[\\#]/.test(path) ? undefined : path;
  } catch {
    return undefined;
  }
}

function serveFolder(folder: string, prefix = ''): Handler {
  // With `dev` it looks at the disk for each request, so a new build can be put in while it runs.
  const send = sirv(folder, { dev: true, etag: true, extensions: [] });
  return (request, response, next) => {
    const whole = pathOf(request);
    if (!whole?.startsWith(`${prefix}/`)) return next();
    const path = whole.slice(prefix.length).replace(/\/$/, '/index.html');
    if (isInside(folder, `${path}/index.html`)) {
      // A page's relative links need the slash.
      return void response.writeHead(302, { Location: request.url?.replace(/\?|$/, '/$&') }).end();
    }
    if (!isInside(folder, path)) return next();
    if (extname(path) === '.task') response.setHeader('Content-Type', 'application/octet-stream');
    request.url = encodeURI(path);
    // No page asks for a part of a file, and sirv throws on a range that runs backwards.
    request.headers.range = undefined;
    send(request, response, next);
  };
}

/** Only this machine can reach it. `tracker` is the folder that stands in if the site has none of its own. */
export async function serveSite(folders: { site: string; tracker: string }, port: number): Promise<Server> {
  const [site, tracker] = [serveFolder(folders.site), serveFolder(folders.tracker, '/tracker')];
  const server = createServer((request, response) => {
    const refuse = (status: number, text: string, headers = {}) =>
      void response.writeHead(status, { 'Content-Type': 'text/plain', ...headers }).end(text);
    if (!['GET', 'HEAD'].includes(request.method ?? '')) return refuse(405, 'Not allowed', { Allow: 'GET, HEAD' });
    site(request, response, () => tracker(request, response, () => refuse(404, 'Not found')));
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return server;
}
