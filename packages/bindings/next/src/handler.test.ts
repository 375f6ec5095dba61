import { createOnce } from '@engang/core'
import { memoryStore } from '@engang/memory'
import { idempotency } from '@engang/next'
import { idempotency as pages } from '@engang/next/pages'
import { NextRequest, NextResponse } from 'next/server.js'
import { expect, it } from 'vitest'

it.each([idempotency, pages])(
  'a wrapper that is exported without its handler names the fix (%#)',
  (binding) => {
    const route = binding(createOnce({ store: memoryStore() }), { scope: 'shop' })
    expect(() => route(new Request('http://localhost/parcels'))).toThrow('export the wrapped handler')
  },
)

it("no header of a replay holds a cookie that was set on Next's response", async () => {
  const route = idempotency(createOnce({ store: memoryStore() }), { scope: 'shop' })(() => {
    const response = NextResponse.json({})
    response.cookies.set('session', 'secret')
    return response
  })
  const init = { method: 'POST', headers: { 'idempotency-key': 'parcel-0123456789abcdef' } }
  const send = async () => String([...(await route(new NextRequest('http://localhost/', init))).headers])
  expect(await send()).toContain('secret')
  const retry = await send()
  expect(retry).toContain('idempotency-replayed')
  expect(retry).not.toContain('secret')
})
