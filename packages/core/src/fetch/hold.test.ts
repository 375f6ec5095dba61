import { Readable } from 'node:stream'
import { text } from 'node:stream/consumers'
import { expect, it } from 'vitest'
import { holdBack } from './hold.ts'

it('a stream of exactly the limit is whole, counted in bytes', async () => {
  expect(await holdBack(Readable.from(['Å', Buffer.from('s')]), 3)).toEqual({ whole: Buffer.from('Ås') })
})

it('a stream past the limit flows from its first byte', async () => {
  const { flow } = await holdBack(Readable.from(['Å', 'r', 'hus']), 2)
  expect(await text(flow)).toBe('Århus')
})

it('a source may fill the same buffer again', async () => {
  async function* reusing() {
    const buffer = new Uint8Array(1)
    for (const byte of [1, 2]) yield buffer.fill(byte)
  }
  expect(await holdBack(reusing(), 2)).toEqual({ whole: Buffer.of(1, 2) })
})

it('leaving a flow before its first chunk ends the source', async () => {
  const source = Readable.from(['a', 'b', 'c'])
  const { flow } = await holdBack(source, 0)
  await flow[Symbol.asyncIterator]().return()
  expect(source.destroyed).toBe(true)
})
