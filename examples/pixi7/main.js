import { Application } from '@pixi/app';
import { openPuppet } from 'animesh';
import { createPlayer } from 'animesh/pixi7';

const app = new Application({ width: 640, height: 360, background: '#faf4e6', antialias: true });
document.body.append(app.view);

const file = await fetch(new URL('../dog.animesh', import.meta.url));
const puppet = await openPuppet(new Uint8Array(await file.arrayBuffer()));
const dog = createPlayer(puppet, { height: 200, motion: 'walk', shadow: true, ticker: app.ticker });
app.stage.addChild(dog.view).position.set(320, 290);
