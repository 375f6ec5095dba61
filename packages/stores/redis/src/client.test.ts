import { fileURLToPath } from 'node:url'
import ts from 'typescript'
import { expect, it } from 'vitest'

it('has types that accept a Redis and a Cluster of ioredis 5 and 6', () => {
  const path = (relative) => fileURLToPath(new URL(relative, import.meta.url))
  const { config } = ts.readConfigFile(path('../../../../tsconfig.json'), ts.sys.readFile)
  const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, path('../../../..'))
  const program = ts.createProgram([path('../test/types.ts')], { ...options, baseUrl: path('../../../..') })
  const errors = ts.getPreEmitDiagnostics(program)
  expect(errors.map((error) => ts.flattenDiagnosticMessageText(error.messageText, '\n'))).toEqual([])
})
