import { gzipSync } from 'node:zlib'
import { Guard } from '@engang/core/http'
import { getAttempt } from '@engang/next'
import { cookies } from 'next/headers'
import { notFound, permanentRedirect, redirect } from 'next/navigation'
import { NextRequest } from 'next/server'
import { idempotent, once } from '../../../lib/once.ts'

const unique = () => crypto.randomUUID()

const handlers = {
  redirect: () => redirect(`/parcels/${unique()};v=1`),
  'permanent-redirect': () => permanentRedirect(`/parcels/${unique()}`),
  'immutable-redirect': () => Response.redirect(`http://127.0.0.1/${unique()}`, 303),
  'not-found': async (request) => ((await request.json()).id ? Response.json(unique()) : notFound()),
  async cookies() {
    ;(await cookies()).set('session', 'secret')
    return Response.json(unique(), { headers: { 'set-cookie': 'seen=1' } })
  },
  async 'cookies-then-redirect'() {
    ;(await cookies()).set('session', 'secret')
    redirect(`/parcels/${unique()}`)
  },
  async form(request) {
    const form = await request.formData()
    return Response.json({ to: form.get('to'), label: await form.get('label').text(), run: unique() })
  },
  throw() {
    throw Object.assign(new Error('The carrier has no such parcel.'), { status: 404 })
  },
  nothing() {},
  async copies(request) {
    const given = [
      request,
      request.clone(),
      new NextRequest(request.url, { method: 'POST', headers: request.headers }),
    ]
    const numberOf = async (each) => getAttempt(each).number
    return Response.json(await Promise.all(given.map((each) => numberOf(each).catch(String))))
  },
  gzip: () => new Response(gzipSync('booked'), { headers: { 'content-encoding': 'gzip' } }),
  /** Retries a key as a binding that sees the raw URL would, and gives the status that it gets. */
  async 'ask-as-sent'(request) {
    const { key, url } = await request.json()
    const headers = { 'idempotency-key': key, 'content-type': 'application/json' }
    const binding = {
      method: () => 'POST',
      url: () => url,
      header: (_request, name) => headers[name],
      body: () => ({ parsed: {} }),
    }
    const { reply } = await new Guard(once, { scope: 'acme' }, binding).decide({})
    return Response.json(reply?.status ?? 'ran')
  },
  upstream: async (request) => fetch((await request.json()).url),
}

export const POST = idempotent(async (request, { params }) => handlers[(await params).what](request))
