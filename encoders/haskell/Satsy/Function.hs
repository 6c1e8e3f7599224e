{-# LANGUAGE NoImplicitPrelude #-}

-- The Prelude's combinators that Data.Function does not export.
module Satsy.Function where

import Satsy.Prim

infixr 0 $!

($!) :: (a -> b) -> a -> b
f $! x = x `seq` f x

until :: (a -> Bool) -> (a -> a) -> a -> a
until isDone f x
  | isDone x = x
  | otherwise = until isDone f (f x)

asTypeOf :: a -> a -> a
asTypeOf x _ = x
