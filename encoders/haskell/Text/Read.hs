-- Parsing that can fail without an exception.
module Text.Read (Read (..), ReadS, lex, read, readEither, readMaybe, readParen, reads) where

import Prelude
import Satsy.Read (readEither, readMaybe)
