{-# LANGUAGE NoImplicitPrelude #-}

-- Unsigned integers of a fixed width.
module Data.Word (Word, Word8, Word16, Word32, Word64) where

import Satsy.Sized
