{-# LANGUAGE NoImplicitPrelude #-}

-- Maps from ordered keys to values.
module Data.Map (module Data.Map.Lazy) where

import Data.Map.Lazy
