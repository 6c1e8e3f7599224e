{-# LANGUAGE NoImplicitPrelude #-}

-- Computations with local mutation.
module Control.Monad.ST (ST, runST) where

import Satsy.ST
