{-# LANGUAGE NoImplicitPrelude #-}

-- The monad that adds nothing.
module Control.Monad.Identity (module Exported) where

import Control.Monad as Exported
import Data.Function as Exported (fix)
import Data.Functor.Identity as Exported
