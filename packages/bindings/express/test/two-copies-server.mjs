// Runs on the built packages, and mixes their ESM and CJS copies as a real dependency tree can.
import { createRequire } from 'node:module'
import * as esmCore from '@engang/core'
import * as esmExpress from '@engang/express'
import { memoryStore } from '../../../stores/memory/dist/index.js'

const require = createRequire(import.meta.url)
const cjsCore = require('@engang/core')
const cjsExpress = require('@engang/express')
const express = require(process.argv[2])
if (cjsCore.createOnce === esmCore.createOnce) throw new Error('Only one copy was loaded.')

const app = express().set('env', 'test').use(express.json())
let runs = 0

for (const [name, core, binding, other] of [
  ['esm', cjsCore, esmExpress, cjsExpress],
  ['cjs', esmCore, cjsExpress, esmExpress],
]) {
  const once = core.createOnce({ store: memoryStore(), onEvent() {} })
  const options = { scope: (req) => req.get('x-client') }
  app.post(`/${name}`, binding.idempotency(once, options), other.idempotency(once, options), (req, res) => {
    if (req.get('x-carrier') === 'down') other.getAttempt(req).release()
    if (req.get('x-carrier') === 'broken') throw Object.assign(new Error('No such route.'), { status: 404 })
    res.status(req.get('x-carrier') ? 503 : 201).json({ run: ++runs })
  })
}

const server = app.listen(0, '127.0.0.1', () => process.send(server.address().port))

process.on('disconnect', () => process.exit())
