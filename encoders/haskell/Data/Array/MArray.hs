{-# LANGUAGE NoImplicitPrelude #-}

-- The operations of mutable arrays, which work in ST alone.
module Data.Array.MArray
  ( module Data.Ix, freeze, getAssocs, getBounds, getElems, newArray, newListArray, readArray, thaw
  , writeArray
  ) where

import Data.Ix
import Satsy.MutableArray
