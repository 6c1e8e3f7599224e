{-# LANGUAGE NoImplicitPrelude #-}

-- Mutable arrays in ST.
module Data.Array.ST (STArray, STUArray, runSTArray, runSTUArray, module Data.Array.MArray) where

import Data.Array.MArray
import Satsy.MutableArray (STArray, STUArray, runSTArray, runSTUArray)
