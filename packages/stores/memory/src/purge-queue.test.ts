import fc from 'fast-check'
import { expect, it } from 'vitest'
import { PurgeQueue } from './purge-queue.ts'

it('gives up items in order of their latest time, and none before it', () => {
  const time = fc.oneof(fc.nat(50), fc.constant(Infinity))
  const step = fc.tuple(fc.constantFrom('add', 'add', 'move', 'take'), time, fc.nat())
  const property = fc.property(fc.array(step, { maxLength: 300, size: 'max' }), (steps) => {
    const queue = new PurgeQueue()
    const items = []
    for (const [action, purgeAt, index] of steps) {
      if (action === 'take') {
        const times = items.map((item) => item.purgeAt).filter((at) => at <= purgeAt)
        const taken = queue.take(purgeAt)
        expect(taken?.purgeAt).toBe(times.length > 0 ? Math.min(...times) : undefined)
        if (taken) items.splice(items.indexOf(taken), 1)
      } else if (action === 'move' && items.length > 0) {
        queue.reorder(Object.assign(items[index % items.length], { purgeAt }))
      } else {
        items.push({ purgeAt, place: 0 })
        queue.add(items.at(-1))
      }
    }
  })
  fc.assert(property, { seed: 1 })
})
