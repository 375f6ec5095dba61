import express5 from 'express'
import express4 from 'express4'

export const versions = [
  ['Express 4', express4],
  ['Express 5', express5],
]
