import { createDecipheriv, createECDH, hkdfSync, randomBytes } from 'node:crypto';

/** A browser's end of a subscription at `mock`. It decrypts by RFC 8291, without the server's library. */
export function deviceAt(mock) {
  const path = `/push/${randomBytes(8).toString('hex')}`;
  const curve = createECDH('prime256v1');
  const [publicKey, auth] = [curve.generateKeys(), randomBytes(16)];
  const derive = (key, salt, info, length) =>
    Buffer.from(hkdfSync('sha256', key, salt, info, length));

  function decrypt(body) {
    const [salt, senderKey, record] = [
      body.subarray(0, 16),
      body.subarray(21, 86),
      body.subarray(86),
    ];
    const info = Buffer.concat([Buffer.from('WebPush: info\0'), publicKey, senderKey]);
    const secret = derive(curve.computeSecret(senderKey), auth, info, 32);
    const key = derive(secret, salt, 'Content-Encoding: aes128gcm\0', 16);
    const nonce = derive(secret, salt, 'Content-Encoding: nonce\0', 12);
    const cipher = createDecipheriv('aes-128-gcm', key, nonce).setAuthTag(record.subarray(-16));
    const padded = Buffer.concat([cipher.update(record.subarray(0, -16)), cipher.final()]);
    return JSON.parse(padded.subarray(0, padded.lastIndexOf(2)).toString());
  }

  const keys = { p256dh: publicKey.toString('base64url'), auth: auth.toString('base64url') };
  const requests = () => mock.received.filter((request) => request.path === path);
  const messages = () => requests().map(({ body }) => decrypt(body));
  const titles = () => messages().map(({ title }) => title);
  return { subscription: { endpoint: mock.origin + path, keys }, requests, messages, titles };
}
