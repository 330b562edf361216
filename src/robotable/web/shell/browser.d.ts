// What some browsers have, and TypeScript's own declarations lack.

interface Navigator {
  audioSession?: { type: string };
}
