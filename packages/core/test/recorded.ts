import { createOnce } from '@engang/core'
import { Guard, webhook } from '@engang/core/http'

// The calls that wrote the files in records/. Like those files, they must not change.

export const WRITTEN_AT = Date.UTC(2027, 0, 1)
export const ENCRYPTION_KEY = 'AQIDBAUGBwgJCgsMDQ4PEBESExQVFhcYGRobHB0eHyA='
export const LONG_KEY = 'k'.repeat(400)
export const PDF = Buffer.from([0x25, 0x50, 0x44, 0x46, 0x00, 0xff])

/** Has every kind of value that a fingerprint encodes. */
export const PAYLOAD = {
  text: ['Tromsø 📦', 'long '.repeat(20), `${'long '.repeat(20)}\ud800`],
  numbers: [1, -2.5, Number.NaN, 2n ** 70n],
  others: [true, false, null, undefined, new Date(0), PDF, new Map([['a', 1]]), new Set([2, 1])],
}
export const RICH = {
  at: new Date(5),
  big: 7n,
  label: PDF,
  bytes: Uint8Array.of(1),
  tags: new Map([[1, new Set([2])]]),
  none: undefined,
}

export const REQUESTS = {
  json: ['application/json', '{"to":"Oslo","id":9007199254740993}'],
  form: ['application/x-www-form-urlencoded', 'to=Oslo&kg=2'],
  multipart: [
    'multipart/form-data; boundary=x',
    '--x\r\nContent-Disposition: form-data; name="invoice"; filename="a.txt"\r\nContent-Type: text/plain\r\n\r\n42\r\n--x--\r\n',
  ],
  text: ['text/plain', 'Oslo'],
  empty: [undefined, ''],
}

const binding = {
  method: () => 'POST',
  url: () => '/parcels?express=1',
  header: (request, name) => request[name],
  body: ({ body }) => ({ bytes: Buffer.from(body) }),
  isDeliberate: () => false,
}

export function callsOn(store, now) {
  const engine = (options) => createOnce({ store, now: () => now, onEvent() {}, ...options })
  const once = engine()
  const run = (key, work, options, on = once) =>
    on.run({ scope: 'shop', key, payload: PAYLOAD }, work, options)
  return {
    once,
    run,
    runEncrypted: (key, work) => run(key, work, {}, engine({ encryptionKeys: [ENCRYPTION_KEY] })),
    post: (key, [type, body]) =>
      new Guard(once, { scope: 'shop', keyPattern: /./ }, binding).decide({
        'idempotency-key': key,
        'content-type': type,
        body,
      }),
    deliver: () => new Guard(once, webhook('stripe'), binding).decide({ body: '{"id":"evt_1"}' }),
  }
}
