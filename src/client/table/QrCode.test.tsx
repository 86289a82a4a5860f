import jsQR from 'jsqr';
import { renderToStaticMarkup } from 'react-dom/server';
import { QrCode } from './QrCode';

const PIXELS = 4;

/** Paints the SVG's squares, and reads them as a camera would. */
function scan(svg) {
  const width = Number(svg.match(/viewBox="0 0 (\d+)/)[1]) * PIXELS;
  const image = new Uint8ClampedArray(width * width * 4).fill(255);
  for (const [, x, y] of svg.matchAll(/M(\d+) (\d+)h1v1h-1z/g)) {
    for (let row = y * PIXELS; row < (Number(y) + 1) * PIXELS; row++) {
      const start = (row * width + x * PIXELS) * 4;
      image.fill(0, start, start + PIXELS * 4);
    }
  }
  return jsQR(image, width, width, { inversionAttempts: 'dontInvert' })?.data;
}

test.each([
  'http://192.0.2.7:8000/t/0123456789abcdef',
  'https://cordon.example/t/0123456789abcdef#seat=aB3-_xY9aB3-_xY9aB3-_xY9',
])('the QR code of %s reads as that link', (link) => {
  expect(scan(renderToStaticMarkup(<QrCode text={link} label="" />))).toBe(link);
});
