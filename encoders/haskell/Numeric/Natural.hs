{-# LANGUAGE NoImplicitPrelude #-}

-- Integers that are never negative.
module Numeric.Natural (Natural) where

import Satsy.Sized
