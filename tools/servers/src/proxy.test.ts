import { once } from 'node:events'
import { connect, createServer } from 'node:net'
import { expect, it, onTestFinished } from 'vitest'
import { startProxy } from './index.ts'
import { listen } from './port.ts'

async function proxiedEcho() {
  const received = []
  const server = createServer((socket) => {
    socket.on('data', (chunk) => received.push(`${chunk}`)).on('error', () => {})
    socket.pipe(socket)
  })
  const proxy = await startProxy(await listen(server))
  onTestFinished(() => proxy.stop().then(() => void server.close()))

  /** The echo, or `closed`. */
  const send = (text, port = proxy.port) =>
    new Promise((resolve) => {
      const socket = connect(port, '127.0.0.1').on('error', () => {})
      socket.on('close', () => resolve('closed'))
      socket.on('data', (chunk) => {
        resolve(`${chunk}`)
        socket.destroy()
      })
      socket.write(text)
    })
  return { proxy, send, received, direct: server.address().port }
}

it('cuts open connections, and refuses new ones until healed', async () => {
  const { proxy, send } = await proxiedEcho()
  const open = connect(proxy.port, '127.0.0.1')
  open.write('a')
  await once(open, 'data')
  proxy.refuse()
  await once(open, 'close')
  expect(await send('b')).toBe('closed')
  proxy.heal()
  expect(await send('c')).toBe('c')
})

it('delivers what it held back once healed', async () => {
  const { proxy, send, received, direct } = await proxiedEcho()
  proxy.hang()
  const held = send('held')
  for (const text of ['a', 'b']) await send(text, direct)
  expect(received).toEqual(['a', 'b'])
  proxy.heal()
  expect(await held).toBe('held')
})

it('delays both directions', async () => {
  const { proxy, send } = await proxiedEcho()
  proxy.delay(50)
  const start = performance.now()
  await send('a')
  expect(performance.now() - start).toBeGreaterThan(80)
})

it('forwards the chosen request and drops only its reply', async () => {
  const { proxy, send, received } = await proxiedEcho()
  const dropped = proxy.dropNextReply('b')
  expect([await send('a'), await send('b'), await send('b')]).toEqual(['a', 'closed', 'b'])
  await dropped
  expect(received).toEqual(['a', 'b', 'b'])
})
