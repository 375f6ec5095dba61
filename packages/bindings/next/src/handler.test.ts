import { createOnce } from '@engang/core'
import { memoryStore } from '@engang/memory'
import { idempotency } from '@engang/next'
import { idempotency as pages } from '@engang/next/pages'
import { expect, it } from 'vitest'

it.each([idempotency, pages])(
  'a wrapper that is exported without its handler names the fix (%#)',
  (binding) => {
    const route = binding(createOnce({ store: memoryStore() }), { scope: 'shop' })
    expect(() => route(new Request('http://localhost/parcels'))).toThrow('export the wrapped handler')
  },
)
