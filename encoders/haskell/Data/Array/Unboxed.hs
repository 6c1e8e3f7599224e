{-# LANGUAGE NoImplicitPrelude #-}

-- Arrays whose items are computed as they are stored.
module Data.Array.Unboxed (UArray, module Data.Array.IArray) where

import Data.Array.IArray
import Satsy.Array (UArray)
