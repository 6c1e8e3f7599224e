{-# LANGUAGE NoImplicitPrelude #-}

-- Maps from Int keys.
module Data.IntMap (module Data.IntMap.Lazy) where

import Data.IntMap.Lazy
