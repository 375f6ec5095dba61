import type { IncomingMessage } from 'node:http'
import { Readable } from 'node:stream'
import { bodyOf, bodyOfForm } from '@engang/core/fetch'
import type { Body } from '@engang/core/http'
import { hasNoBody } from '@engang/core/node'
import type { Context } from 'hono'

/** Once `c.req` has read the body, its first cache entry is all that is left of it. */
export async function bodyOfContext(c: Context, maxBytes: number): Promise<Body> {
  const { req } = c
  const [cached] = Object.keys(req.bodyCache)
  if (!cached) return peek(c, maxBytes)
  if (cached === 'formData') return bodyOfForm(await req.formData())
  return { bytes: Buffer.from(await req.arrayBuffer()), coding: req.header('content-encoding') }
}

/** Reading the Fetch request drains the Node request under it, which a handler may want for an upload parser. */
async function peek({ req, env }: Context, maxBytes: number): Promise<Body> {
  const unread: IncomingMessage | undefined =
    env?.incoming?.readableFlowing === null ? env.incoming : undefined
  const body = await bodyOf(req.raw, maxBytes)
  if (unread && (unread.readableEnded || hasNoBody(unread))) env.incoming = refilled(unread, body.bytes)
  return body
}

/** A stream cannot be rewound, so this is a copy of the request with a new one. */
function refilled(request: IncomingMessage, bytes: Buffer): IncomingMessage {
  const copy: IncomingMessage = Object.create(Object.getPrototypeOf(request))
  Object.assign(copy, request, new Readable())
  copy.push(bytes)
  copy.push(null)
  return copy
}
