// PixiJS's side of the browser benchmark: the scene of sprites.cpp in a ParticleContainer, as its guide advises.
import { Application, Assets, Particle, ParticleContainer } from "pixi.js";

const count = 100000;
const room = { x: 636, y: 356 };

class Dot extends Particle {
  speedX = 0;
  speedY = 0;
}

const app = new Application();
await app.init({ width: 640, height: 360, preference: "webgl", autoStart: false, antialias: false });
document.body.append(app.canvas);
const texture = await Assets.load("assets/dot.png");
// Only positions are sent again on each frame.
const container = new ParticleContainer({ dynamicProperties: { position: true } });
const dots = Array.from({ length: count }, (_, i) =>
  Object.assign(new Dot({ texture, x: (i * 7) % 631, y: (i * 13) % 353 }), { speedX: (i % 5) - 2.5, speedY: (i % 7) - 3.5 }));
for (const dot of dots) container.addParticle(dot);
app.stage.addChild(container);

function frame() {
  for (let i = 0; i < count; ++i) {
    const dot = dots[i];
    dot.x += dot.speedX;
    dot.y += dot.speedY;
    if (dot.x < 0 || dot.x > room.x) dot.speedX = -dot.speedX;
    if (dot.y < 0 || dot.y > room.y) dot.speedY = -dot.speedY;
  }
  app.render();
  requestAnimationFrame(frame);
}
requestAnimationFrame(frame);
document.body.dataset.state = "playing";
